"""What each key and word of a pack means, for editors and for the content reference."""
