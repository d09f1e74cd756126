"""The games in SVG: cards, snowflakes and tables."""
