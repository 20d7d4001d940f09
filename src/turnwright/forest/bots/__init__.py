"""Controllers that propose commands from a view, and the loops that seat them."""
