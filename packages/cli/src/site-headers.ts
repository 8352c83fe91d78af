const POLICY = [
  "default-src 'self'",
  // Next writes each page's data as inline scripts, and plain files can carry no nonce.
  "script-src 'self' 'unsafe-inline'",
  "style-src 'self' 'unsafe-inline'",
  // The preview of a printed page, and the host's own pictures and songs.
  "img-src 'self' data: blob:",
  "media-src blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

/** What `fairdraw web` sends with every answer. The site's browser tests run under the same. */
export const SITE_HEADERS: Map<string, string> = new Map([
  ["Content-Security-Policy", POLICY.join("; ")],
  ["X-Content-Type-Options", "nosniff"],
  ["X-Frame-Options", "DENY"],
]);
