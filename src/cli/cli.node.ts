#!/usr/bin/env node
import { program } from "./program.ts";

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await program.parseAsync();
