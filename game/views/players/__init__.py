"""The screens for players, their accounts and the leaderboards."""
