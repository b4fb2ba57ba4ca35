/** What the engine keeps for itself. Compiled code goes on growing for as long as functions warm up. */
const NOT_DATA = ['code', 'object shape', 'hidden', 'native', 'synthetic'];

/** The bytes of the objects, strings and buffers that a page's scripts can still reach. */
export async function dataBytes(page) {
  const devtools = await page.context().newCDPSession(page);
  const chunks = [];
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devtools.send('HeapProfiler.collectGarbage');
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  let { backingStorageSize: bytes } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!NOT_DATA.includes(types[type][nodes[at + type]])) bytes += nodes[at + size];
  return bytes;
}
