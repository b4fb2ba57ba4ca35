import { specializeWhitted } from '../fast/specialize-whitted.ts';
import { createWhittedTracer } from '../tracer/assemble-tracer.ts';
import { serveInBrowser } from '../workers/serve-in-browser.ts';
import { tileService } from './program.ts';

serveInBrowser(tileService({ create: createWhittedTracer, specialize: specializeWhitted }));
