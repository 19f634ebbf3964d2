export default { build: { chunkSizeWarningLimit: 4000, reportCompressedSize: false } };
