// A plain static host on this machine.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Server {
  address: string;
  close(): void;
}

/** Port 0 is any that is free. */
export async function serve(folder: string, port: number): Promise<Server> {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    address: `http://localhost:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
