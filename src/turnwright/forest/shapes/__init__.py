"""The fields of a seat's view, declared once for Python and for HTTP. All of them are public."""
