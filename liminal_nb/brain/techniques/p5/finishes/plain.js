// Plain: nothing over the subject.
// tags: any, clean, crisp
function drawFinish() {}
