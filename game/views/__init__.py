"""The screens: one Arcade View each, built from one set of themed widgets."""
