import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

// A view is one HTML resource, so its scripts and styles must be inside it.
export default defineConfig({ plugins: [viteSingleFile()] });
