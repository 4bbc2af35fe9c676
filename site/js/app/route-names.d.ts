/** What the app hands to `useRoutes`. It is global, so that `go` is typed without importing the layers above it. */
type Routes = typeof import("./routes.js").ROUTES;
