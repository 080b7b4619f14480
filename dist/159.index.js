export const id = 159;
export const ids = [159];
export const modules = {

/***/ 83159:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createTransport: () => (/* binding */ createTransport)
/* harmony export */ });
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85555);

/** The toolkit's `fetch`, which uses the runner's proxy settings. */
const fetchThroughProxy = _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_0__.defaults.request?.fetch;
/** A `fetch` that fails unless the complete response arrives within `timeoutMs`. */
function createTransport(timeoutMs) {
    return async (url, request) => {
        const signal = AbortSignal.timeout(timeoutMs);
        try {
            const response = await fetchThroughProxy(url, { ...request, signal });
            // Octokit treats a truncated body as an empty one, and so a truncated page as the end of a list.
            await response.clone().arrayBuffer();
            return response;
        }
        catch (error) {
            throw signal.aborted ? new Error(`no answer in ${timeoutMs / 1000} s`) : error;
        }
    };
}


/***/ })

};
