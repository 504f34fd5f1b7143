"""What is not for users, and may change in any release."""
