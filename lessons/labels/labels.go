// Package labels reads the words of the figures and pages from their TOML files.
// It runs at build time and in tests; the browser gets the typeset result.
package labels

import (
	"fmt"
	"path/filepath"

	"github.com/BurntSushi/toml"
)

// Load gathers the labels of one language from lessons/*/<lang>.toml, under dotted keys.
// Each is inline Markdown with $maths$, and slots @1 … @9.
func Load(lessonsDir, lang string) (map[string]string, error) {
	files, _ := filepath.Glob(filepath.Join(lessonsDir, "*", lang+".toml"))
	all := map[string]string{}
	for _, file := range files {
		var tables map[string]any
		if _, err := toml.DecodeFile(file, &tables); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if err := flatten(all, "", tables); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return all, nil
}

func flatten(into map[string]string, prefix string, table map[string]any) error {
	for key, value := range table {
		if inner, isTable := value.(map[string]any); isTable {
			if err := flatten(into, prefix+key+".", inner); err != nil {
				return err
			}
			continue
		}
		text, isText := value.(string)
		if _, taken := into[prefix+key]; taken || !isText {
			return fmt.Errorf("label %s%s must be text, and defined once", prefix, key)
		}
		into[prefix+key] = text
	}
	return nil
}
