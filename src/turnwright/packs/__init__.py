"""Reading and checking content: files in, checked definitions out."""
