/** Middleware that lets a turn run and be stored, but hangs up just short of `final` whenever `when()` is true. */
export function loseFinal(when, { staysOpen = false } = {}) {
  return (_request, response, next) => {
    const end = response.end.bind(response);
    response.end = (chunk, ...rest) => {
      const at = String(chunk).indexOf('"type":"final"');
      if (at < 0 || !when()) return end(chunk, ...rest);
      // A browser discards what it has not read yet when a connection breaks, so a test that needs it stays open.
      response.write(chunk.slice(0, at), () => staysOpen || response.destroy());
    };
    next();
  };
}
