// What `./x serve` runs. A browser keeps a save for each port, so it never picks another by itself.

import { inRepository } from "./paths.ts";
import { serve } from "./server.ts";

const port = process.argv[2];
try {
  const { address } = await serve(inRepository("target/web"), Number(port));
  console.log(`Quadrille is at ${address} until you press Ctrl+C.`);
} catch (error) {
  console.error(`error: cannot serve on port ${port} (try ./x serve PORT): ${error}`);
  process.exitCode = 1;
}
