import { expect, test, vi } from "vitest";
import { addressOf } from "./site";

vi.mock("node:os", async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({
    lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
    docker: [{ family: "IPv4", internal: false, address: "172.17.0.1" }],
    wifi: [{ family: "IPv4", internal: false, address: "192.168.1.20" }],
  }),
}));

test.each([
  ["0.0.0.0", "http://192.168.1.20:80/"],
  ["::", "http://192.168.1.20:80/"],
  ["::1", "http://[::1]:80/"],
  ["127.0.0.1", "http://127.0.0.1:80/"],
])("a server on %s is announced as %s", (host, address) => {
  expect(addressOf(host, 80)).toBe(address);
});
