"""Reading records, tiles and hands as people write them."""
