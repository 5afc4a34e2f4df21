import { Server } from "node:net";

// Preloaded into published programs that would listen on every interface. Giving `listen` a host
// would make it asynchronous, which they do not expect, so the address is set one step further in.
const bind = Server.prototype._listen2;
Server.prototype._listen2 = function (address, port, family, ...rest) {
  return bind.call(this, address ?? "127.0.0.1", port, address ? family : 4, ...rest);
};
