"""The course as a static site: pages whose Python runs in the browser."""
