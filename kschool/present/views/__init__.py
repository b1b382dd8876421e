"""The presenter's views, the phones' views, and a class's record of who took part."""
