// Prints each line that it reads, packed as the data of a link.
import { createInterface } from "node:readline";
import lz from "lz-string";

for await (const line of createInterface({ input: process.stdin })) console.log(lz.compressToBase64(line));
