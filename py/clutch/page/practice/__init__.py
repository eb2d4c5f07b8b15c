"""Games that Clutch deals and colours. They have a place of their own, and stay out of the history."""
