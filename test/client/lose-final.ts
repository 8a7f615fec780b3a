/** Middleware that lets a turn run and be stored, but hangs up just short of `final` whenever `when()` is true. */
export function loseFinal(when) {
  return (_request, response, next) => {
    const end = response.end.bind(response);
    response.end = (chunk, ...rest) => {
      const at = String(chunk).indexOf('"type":"final"');
      if (at < 0 || !when()) return end(chunk, ...rest);
      response.write(chunk.slice(0, at), () => response.destroy());
    };
    next();
  };
}
