"""The colours of a chart are Okabe and Ito's, which colour-blind readers can tell apart."""

BLUE, ORANGE, GREEN = "#0072b2", "#d55e00", "#009e73"
PURPLE, SKY, INK = "#cc79a7", "#56b4e9", "#1b2430"
