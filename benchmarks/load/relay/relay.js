// The usual way to share a drawing: Socket.IO passes each message on to the rest of its room.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
new Server(http, { transports: ["websocket"], serveClient: false }).on("connection", (socket) => {
  const { room } = socket.handshake.query;
  socket.join(room);
  socket.on("ink", (ink) => socket.to(room).emit("ink", ink));
});
http.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("ready"));
