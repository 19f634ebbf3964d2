const isPublic = (member) =>
  !member.name.startsWith('#') && !member.static && (member.privacy ?? 'public') === 'public';

/** Leaves only what a host can use, in an order that does not depend on the file system. */
const publicOnly = () => ({
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    for (const module of manifest.modules) {
      module.declarations = module.declarations.filter(({ tagName }) => tagName);
      module.exports = module.exports.filter(({ declaration }) =>
        module.declarations.some(({ name }) => name === declaration.name),
      );
      for (const element of module.declarations) {
        element.members = element.members?.filter(isPublic);
        element.events = element.events?.filter(({ name }) => name);
      }
    }
    manifest.modules = manifest.modules
      .filter(({ declarations }) => declarations.length)
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    // The paths are those of the published package.
    manifest.modules = JSON.parse(
      JSON.stringify(manifest.modules).replace(/"\/?src\/([^"]+)\.[jt]s"/g, '"dist/$1.js"'),
    );
  },
});

export default {
  globs: ['src/components/**/*.ts'],
  exclude: ['**/*.{view,styles}.ts', '**/define.ts', 'src/components/{log,diff}-view/**'],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly()],
};
