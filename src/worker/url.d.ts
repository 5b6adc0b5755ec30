/** Where the build has put the worker. */
declare module 'virtual:worker' {
  const url: string;
  export default url;
}
