"""The teacher's desk. `desk.Desk` shows one screen at a time, and each screen is a panel."""
