/** The bundler gathers imported style sheets into dist/page.css. */
declare module "*.css";
