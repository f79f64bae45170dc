/** The bundler puts the deflated WebAssembly module here, in Base64. */
declare module "engine.wasm.deflate" {
  const base64: string;
  export default base64;
}
