import { isIPv4, isIPv6 } from "node:net";

/** Takes an address or a host name. */
export function isLoopback(host: string): boolean {
  const address = plain(host);
  return isIPv4(address) ? address.startsWith("127.") : address === "::1" || /(?:^|\.)localhost$/.test(address);
}

/** What one customer controls: an IPv4 address, or a whole IPv6 /64. */
export function networkOf(ip: string): string {
  const address = plain(ip);
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** Without brackets, the port that some proxies add, or IPv6's wrapping of an IPv4 address. */
function plain(host: string): string {
  return host
    .toLowerCase()
    .replace(/^\[(.*)\](?::\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(?::\d+)?$/, "$1");
}
