const chart =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAMgAAABuAQMAAABY084uAAAABlBMVEX///8rf//kf/DLAAAAAXRSTlMAQObYZgAAADFJREFUeNpjYBgFAwn+////YVRmVGZUZhDKIHGHjww/kByVIVIGiTsqMyozomVGPAAA+GTxZxCWNIcAAAAASUVORK5CYII=';

export default { title: 'Files/Attachment', component: 'agent-attachment' };

export const Document = { args: { file: { name: 'refunds.csv', mediaType: 'text/csv', size: 48_200 } } };
export const Picture = { args: { file: { name: 'q4.png', mediaType: 'image/png', url: chart } } };
export const PictureOnTheNetwork = {
  args: { file: { name: 'chart.png', mediaType: 'image/png', url: 'https://images.example/chart.png' } },
};
/** Neither the cache nor the host has its picture. */
export const PictureNotAtHand = { args: { file: { name: 'q3.png', mediaType: 'image/png', size: 182_000 } } };
