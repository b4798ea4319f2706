"""HTTP and WebSocket, and no rules."""
