"""HTTP and WebSocket. No rules."""
