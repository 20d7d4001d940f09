"""A pack's pictures, from its files to what the pages are sent. No rule reads them."""
