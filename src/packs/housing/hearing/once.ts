/** Each of the pack's tools reads a message in turn, so what is found in the latest one is kept for the next. */
export function oncePerMessage<Found>(find: (message: string) => Found): (message: string) => Found {
  let latest: { message: string; found: Found } | undefined;
  return (message) => {
    if (latest?.message !== message) latest = { message, found: find(message) };
    return latest.found;
  };
}
