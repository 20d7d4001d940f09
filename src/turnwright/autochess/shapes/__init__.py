"""What is shown of the content, declared once for Python and for HTTP. All of it is public."""
