/** The path data of an icon from game-icons.net, on a 512 by 512 square. */
declare module '~icons/*' {
  const path: string;
  export default path;
}
