"""What each entry did in a battle. It plays the battle again, so that no other battle pays."""
