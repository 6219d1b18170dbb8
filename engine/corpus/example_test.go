package corpus_test

import (
	"fmt"

	"marginalia/engine/corpus"
)

func ExampleDocs_Bag() {
	docs := corpus.Pack([][]int{{2, 0, 2}, {1}})
	bag := docs.Bag(0)
	fmt.Println(docs.Len(), bag.Words, bag.Counts)
	// Output: 2 [0 2] [1 2]
}
