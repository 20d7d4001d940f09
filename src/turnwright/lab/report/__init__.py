"""What a report is made of, and how it reaches the lab page and the HTML file."""
