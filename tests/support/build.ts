import { execFileSync } from "node:child_process";

export default function build() {
  execFileSync(process.execPath, ["build.mjs"], { stdio: "inherit" });
}
