import '@fontsource/alegreya/latin-700.css';
import { mount } from 'svelte';
import './app.css';
import App from './screens/App.svelte';

mount(App, { target: document.body });
