import { expect, test, vi } from "vitest";
import { log } from "../../src/platform/log.ts";
import { writeQueuedChronicle } from "../../src/service/mail/chronicle.ts";
import { IN_MEMORY, Service } from "../../src/service/service.ts";

test("a chronicle that a stop cuts short is not logged as a fault", async () => {
  const errors = vi.spyOn(log, "error").mockImplementation(() => {});
  const service = new Service({ databasePath: IN_MEMORY });
  service.close();
  await expect(writeQueuedChronicle(service, 1, 1)).rejects.toThrow("not open");
  expect(errors).not.toHaveBeenCalled();
});
