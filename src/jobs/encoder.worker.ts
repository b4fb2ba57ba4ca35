import { ENCODERS, type Image, type PictureFormat } from '../image/write.ts';
import { serveInBrowser } from '../workers/serve-in-browser.ts';

serveInBrowser((format: PictureFormat) => (image: Image<never>) => new Blob(ENCODERS[format](image) as BlobPart[]));
