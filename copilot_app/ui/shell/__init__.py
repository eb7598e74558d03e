"""The server, the sign-in and the navigation that every page shares."""
