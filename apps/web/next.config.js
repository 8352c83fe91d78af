const subPath = (process.env.FAIRDRAW_BASE_PATH ?? "").trim().replace(/^\/+|\/+$/g, "");
const basePath = subPath && `/${subPath}`;

/** @type {import("next").NextConfig} */
export default {
  output: "export",
  trailingSlash: true,
  basePath,
  env: { BASE_PATH: basePath },
  // In a static export this names the folder of the finished site; the default is `out`.
  distDir: process.env.FAIRDRAW_OUT_DIR,
  transpilePackages: ["@fairdraw/core"],
  // Types have a task of their own, `typecheck`.
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  experimental: { agentUpgrade: false },
};
