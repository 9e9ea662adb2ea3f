# One o'clock is singular. Each pair is a pattern that stands before such a time, and what it becomes.
en: []
es: [['\bSon las', Es la], ['\bson las', es la], ['\b([Ll])as', '\1a']]
ca: [['\bSón les', És la], ['\bsón les', és la], ['\b([Ll])es', '\1a']]
