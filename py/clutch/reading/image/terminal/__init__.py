"""Pictures of a Fallout terminal. Pixels are handled in bulk, as the lanes of one large integer.

`text_areas` and `cell_size` find a grid of characters, which `surface` follows over the curved screen from
a column of `addresses` across the `dump`. `screen` then picks out the `words` and reads the `log`.
"""
